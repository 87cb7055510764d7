-- Creates each new instance's `state` from its defaults, and updates it when a hot reload changes the defaults.
local engine, helpers = ...
local next, type, rawget, rawset, rawlen = next, type, rawget, rawset, rawlen
local getmetatable, setmetatable, shared = debug.getmetatable, engine.set_metatable, engine.shared
local ordered_keys = engine.ordered_keys

---Returns a deep copy. A table that the original refers to twice is copied once, and library tables are not copied.
---@param original any
---@return any
local function copy(original)
  if type(original) ~= "table" or shared[original] then return original end
  local copies, waiting = { [original] = {} }, { original }
  while waiting[1] do
    local from = waiting[#waiting]
    local to = copies[from]
    waiting[#waiting] = nil
    local inner, count = nil, 0
    for key, value in next, from do
      to[key] = value
      if type(value) == "table" and not shared[value] then inner, count = key, count + 1 end
    end
    -- `pairs` orders table keys by when they were created, so the copies must be created in a fixed order.
    local keys = count > 1 and ordered_keys(from) or { inner }
    for at = 1, #keys do
      local value = to[keys[at]]
      if type(value) == "table" and not shared[value] then
        if not copies[value] then
          copies[value], waiting[#waiting + 1] = {}, value
        end
        to[keys[at]] = copies[value]
      end
    end
    setmetatable(to, getmetatable(from))
  end
  return copies[original]
end
helpers.copy = copy

function helpers.new_state(defaults, own, copies_own)
  if own and copies_own then own = copy(own) end
  local state = defaults and copy(defaults) or setmetatable({}, getmetatable(own))
  for key, value in next, own or state do
    rawset(state, key, value)
  end
  return state
end

-- Adds only the defaults that are new in the file, so that a field which the game has set to nil stays nil.
function helpers.add_defaults(state, before, after)
  local waiting, seen = { after and { state, before or {}, after } }, {}
  while waiting[1] do
    local job = waiting[#waiting]
    waiting[#waiting] = nil
    for _, key in ipairs((ordered_keys(job[3]))) do
      local now, old, default = rawget(job[1], key), rawget(job[2], key), rawget(job[3], key)
      if now == nil and old == nil then
        if type(key) ~= "number" or key == rawlen(job[1]) + 1 then rawset(job[1], key, copy(default)) end
      elseif type(now) == "table" and type(old) == "table" and type(default) == "table" and not seen[default] then
        seen[default], waiting[#waiting + 1] = true, { now, old, default }
      end
    end
  end
end

---@param a any
---@param b any
---@param depth integer
---@return boolean
local function alike(a, b, depth)
  if type(a) ~= "table" or type(b) ~= "table" or depth > 6 then return rawequal(a, b) end
  for key, value in next, a do
    if not alike(value, rawget(b, key), depth + 1) then return false end
  end
  for key in next, b do
    if rawget(a, key) == nil then return false end
  end
  return true
end

function helpers.adopt(live, fresh, defaults)
  for key, value in next, fresh do
    if not alike(value, defaults and rawget(defaults, key), 0) then rawset(live, key, value) end
  end
end
