-- "darts" throws `count` of them in a `fan` about an `angle`. By default they fly all round.
local SPEED = 560

---@param volley table
local function throw(volley)
  for place = 1, volley.count do
    local angle = volley.angle + volley.fan * ((place - 0.5) / volley.count - 0.5)
    sprites.add {
      kind = "dart", x = volley.x, y = volley.y, angle = angle, state = { pierce = volley.pierce },
      vx = SPEED * math.cos(math.rad(angle)), vy = SPEED * math.sin(math.rad(angle)),
    }
  end
  sound.tone { freq = 1500, to = 900, duration = 0.05, wave = "sine", volume = 0.15 }
end

return Rule {
  on_event = function(_, name, volley)
    if name ~= "darts" then return end
    volley.count, volley.pierce = volley.count or 6, volley.pierce or 0
    volley.angle, volley.fan = volley.angle or -90, volley.fan or 360
    after(0, function() throw(volley) end)
  end,
}
