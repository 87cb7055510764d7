-- Power-ups that replace each other.
local rivals = {}

---For a power-up's `on_start`. Stops its rivals, but for one that was granted after it, whose turn is to come.
---@param owner hb.Paddle? leaves those of other paddles alone
---@param own string
---@param ... string
function rivals.replace_on(owner, own, ...)
  local is_newer, has_seen_own = {}, false
  for _, active in ipairs(powerups.all()) do
    is_newer[active.name], has_seen_own = has_seen_own, has_seen_own or active.name == own
  end
  for _, rival in ipairs { ... } do
    if not is_newer[rival] then powerups.stop(rival, owner) end
  end
end

---Likewise, whoever has them.
---@param own string
---@param ... string
function rivals.replace(own, ...) rivals.replace_on(nil, own, ...) end

return rivals
