"""Boards and QR codes as drawings. It knows no web or database, so that the pool can draw them."""
