"""The help, the first lesson, the course of techniques, and the review of a solve."""
