-- What a boss's sting does to a paddle.
return Powerup { label = "Stung", bad = true, duration = 4, modify = { paddle_width = 0.75 } }
