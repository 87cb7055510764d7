return Level(require("reef").level(13))
