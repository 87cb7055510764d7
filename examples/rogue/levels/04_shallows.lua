return Level(require("reef").level(4))
