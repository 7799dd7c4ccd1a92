"""What a player can do about another: mute them or report them. games.admin settles reports."""
