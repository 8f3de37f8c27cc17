"""Adversarial Heuristic Learning: a learner rewrites its bot, and buys feedback from two budgets."""
