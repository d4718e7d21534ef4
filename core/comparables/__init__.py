"""Comparable awards: who was hurt, how, and what the court gave."""
