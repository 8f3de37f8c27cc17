"""The statistics of the learner `tune`, apart from any run."""
