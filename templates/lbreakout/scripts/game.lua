return Game { title = "My game" }
