-- A gift: for three shots, the guide line goes on past the first bounce.
return require("peg").kind({ color = require("colors").gift, label = "»", points = 20 }, function()
  rules.cannon.long_guides = rules.cannon.long_guides + 3
  game.emit("gift", "Long guide!")
end)
