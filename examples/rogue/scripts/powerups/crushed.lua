-- What the Kraken's slam does to a paddle.
return Powerup { label = "Crushed", bad = true, duration = 6, modify = { paddle_width = 0.55 } }
