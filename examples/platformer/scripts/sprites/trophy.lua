local item = require "item"

return item("trophy.png", 50, function(hero)
  hero.state.trophies = hero.state.trophies + 1
  sound.play("trophy", { pitch = 1 + hero.state.trophies / 30, volume = 0.6 })
end)
