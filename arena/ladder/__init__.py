"""Schedules, ratings and frozen pools."""
