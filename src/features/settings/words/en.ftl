command-settings = Your language, and how boards are drawn for you
    .language = The language of your boards and private replies
    .boards = The bot's own tiles, or Unicode emoji, which screen readers can name
boards-tiles = Tiles
boards-unicode = Unicode emoji
settings =
    Language: **{ $language }**
    Boards: **{ $boards }**
    A board changes at its next press.
