site-no-room = This game has closed, as happens when the page is reloaded. What was played of it is among your replays.
