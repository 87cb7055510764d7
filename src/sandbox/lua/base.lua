-- Defines Lua's base library as scripts see it.
local engine, _, globals = ...
local type, error, select, rawget, xpcall, tostring = type, error, select, rawget, xpcall, tostring
local setmetatable, metatable_of, concat = setmetatable, debug.getmetatable, table.concat
local find, match = string.find, string.match

for name in ("assert error getmetatable ipairs rawequal rawget rawlen rawset select tonumber type"):gmatch "%S+" do
  globals[name] = _G[name]
end
globals._VERSION, globals.math, globals.utf8, globals.require = _VERSION, math, utf8, engine.require
setmetatable(globals, { __index = engine.undefined })

---@param value any
---@return string
function engine.sort_of(value)
  if value == nil then return "nil" end
  return type(value) == "userdata" and "an object" or "a " .. type(value)
end

function globals.setmetatable(t, meta)
  if type(meta) == "table" and rawget(meta, "__gc") ~= nil then
    error("`__gc` is not available, since it cannot be rewound", 0)
  end
  return (setmetatable(t, meta))
end

---Sets a metatable that a script has made, and hides its `__gc` during the call. Lua would otherwise register a `__gc`
---that the script added later, and run it where the time limit cannot reach.
---@param t table
---@param meta table?
---@return table
function engine.set_metatable(t, meta)
  local finalizer = meta and rawget(meta, "__gc")
  if not meta or finalizer == nil then return debug.setmetatable(t, meta) end
  rawset(meta, "__gc", nil)
  debug.setmetatable(t, meta)
  rawset(meta, "__gc", finalizer)
  return t
end

-- Tables and functions are numbered as they are first shown, since an address differs from run to run.
local numbers = { count = 0, of = setmetatable({}, engine.weak_keys) }
engine.numbers = numbers

---@param value any
---@return string
local function text_of(value)
  local kind = type(value)
  if kind ~= "table" and kind ~= "function" then return value ~= value and "nan" or tostring(value) end
  local meta = metatable_of(value)
  if meta and rawget(meta, "__tostring") ~= nil then return (tostring(value)) end
  if not numbers.of[value] then
    numbers.count = numbers.count + 1
    numbers.of[value] = numbers.count
  end
  local name = meta and rawget(meta, "__name")
  return (type(name) == "string" and name or kind) .. ": " .. numbers.of[value]
end
globals.tostring, engine.text_of = text_of, text_of

function globals.print(...)
  local parts = { ... }
  for i = 1, select("#", ...) do
    parts[i] = text_of(parts[i])
  end
  engine.write(concat(parts, "\t"))
end

local is_warning = false

function globals.warn(...)
  local parts = { ... }
  for i = 1, math.max(select("#", ...), 1) do
    local kind = type(parts[i])
    if kind ~= "string" and kind ~= "number" then error("`warn` takes strings, not " .. engine.sort_of(parts[i]), 0) end
  end
  if #parts == 1 and find(parts[1], "^@") then
    is_warning = parts[1] == "@on" or is_warning and parts[1] ~= "@off"
  elseif is_warning then
    engine.warn(concat(parts))
  end
end

local OVERFLOW = {}

---Marks an error that is a real stack overflow. It runs as the message handler, where the error is raised, so it can
---tell Lua's own overflow from a script's message with the same text.
---@param reason any
---@return any
local function classify(reason)
  if type(reason) == "userdata" then reason = engine.message(reason) or reason end
  if type(reason) ~= "string" or not find(reason, "stack overflow", 1, true) then return reason end
  local raiser = debug.getinfo(2, "f").func
  if raiser == error or raiser == assert or not engine.is_overflow(reason) then return reason end
  return setmetatable({ reason }, OVERFLOW)
end

---Passes on what `xpcall` returned, but raises stack overflows and out-of-memory errors again, since no script may
---catch them.
---@param ok boolean
---@param ... any
---@return boolean, any ...
local function caught(ok, ...)
  if ok then return true, ... end
  local reason = ...
  if rawequal(metatable_of(reason), OVERFLOW) then engine.fail(reason[1]) end
  if type(reason) == "string" then
    if reason == "not enough memory" or reason == engine.out_of_memory then error(engine.out_of_memory, 0) end
    reason = match(reason, "^hotbrick:%d+: (.*)") or reason
  end
  return false, reason
end

function globals.pcall(...)
  if select("#", ...) == 0 then error("`pcall` takes a function to call", 0) end
  return caught(xpcall((...), classify, select(2, ...)))
end

---@param handler function
---@param ok boolean
---@param ... any
---@return boolean, any ...
local function handled(handler, ok, ...)
  if ok then return true, ... end
  return false, (select(2, caught(xpcall(handler, classify, ...))))
end

-- The handler runs after the error has unwound, because Lua would run it where the time limit cannot reach.
function globals.xpcall(work, handler, ...)
  if type(handler) ~= "function" then error("`xpcall` takes a function to handle the error", 0) end
  return handled(handler, caught(xpcall(work, classify, ...)))
end
