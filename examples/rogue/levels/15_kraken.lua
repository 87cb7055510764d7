return Level(require("boss").level(15, "kraken", "The Kraken", "Cut through its arms, and leave the red column."))
