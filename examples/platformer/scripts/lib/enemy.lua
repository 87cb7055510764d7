-- What beetles and bats share.
local enemy = {}

local POINTS, TROPHY_CHANCE, GEM_CHANCE = 100, 0.35, 0.15
-- Less than the sprites' boxes, whose corners are empty: a touch should look like one.
local REACH = 27

---Ends the game if the enemy touches the hero.
---@param self hb.Sprite
function enemy.bite(self)
  local hero = self:touching("hero")[1]
  if not hero or math.abs(hero.x - self.x) > REACH or math.abs(hero.y - self.y) > REACH then return end
  fx.burst { x = hero.x, y = hero.y, color = "orange", count = 30, speed = 320 }
  fx.shake(10)
  game.lose()
end

---An `on_touch`: a bolt blows the enemy up, which scores and may leave an item.
---@param self hb.Sprite
---@param other hb.Object
function enemy.take_shot(self, other)
  if other.kind ~= "bolt" or not other.alive then return end
  sprites.add { kind = "explosion", x = self.x, y = self.y }
  fx.text { x = self.x, y = self.y - 30, text = game.add_score(POINTS), size = 18 }
  local luck = math.random()
  if luck < TROPHY_CHANCE + GEM_CHANCE then
    sprites.add { kind = luck < TROPHY_CHANCE and "trophy" or "gem", x = self.x, y = self.y }
  end
  other:remove()
  self:remove()
end

return enemy
