-- Power-ups that replace each other.
local rivals = {}

---For a power-up's `on_start`. Stops its rivals, but for one that was granted after it, whose turn is to come.
---@param own string
---@param ... string
function rivals.replace(own, ...)
  local is_newer, has_seen_own = {}, false
  for _, active in ipairs(powerups.all()) do
    is_newer[active.name], has_seen_own = has_seen_own, has_seen_own or active.name == own
  end
  for _, rival in ipairs { ... } do
    if not is_newer[rival] then powerups.stop(rival) end
  end
end

return rivals
