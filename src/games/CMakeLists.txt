# The launcher shows the games in this order.
add_game(curveball)
add_game(example UNLISTED)
