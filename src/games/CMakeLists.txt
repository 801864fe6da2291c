# The launcher shows the games in this order.
add_game(curveball)
add_game(snake)
add_game(gems)
add_game(towers RULES_USE path)
add_game(pool RULES_USE billiards)
add_game(bat)
add_game(example UNLISTED)
