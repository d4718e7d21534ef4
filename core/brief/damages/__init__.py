"""Sums of damages as judges set them out: in sentences and schedules, by head and by plaintiff."""
