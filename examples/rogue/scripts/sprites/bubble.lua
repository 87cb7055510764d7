return Sprite { shape = "circle", color = "#bfefff", alpha = 0.16, layer = -3, edges = "wrap" }
