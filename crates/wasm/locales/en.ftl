site-no-room = This game has closed, as happens when the page is reloaded or the game is left for long. What was played of it is among your replays.
