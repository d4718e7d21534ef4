"""The front ends: they turn input into a line of chat, and draw the reply."""
