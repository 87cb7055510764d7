-- The base library as scripts see it.
local engine, _, globals = ...
local type, error, select, rawget, pcall, tostring, load = type, error, select, rawget, pcall, tostring, load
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
  if type(meta) == "table" and (rawget(meta, "__gc") ~= nil or rawget(meta, "__mode") ~= nil) then
    error("`__gc` and `__mode` are not available, since they cannot be rewound", 0)
  end
  return (setmetatable(t, meta))
end

-- Tables and functions are numbered as they are first shown, since an address differs from run to run.
local numbers = { count = 0, of = setmetatable({}, { __mode = "k" }) }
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
  return kind .. ": " .. numbers.of[value]
end
globals.tostring, engine.text_of = text_of, text_of

function globals.print(...)
  local parts = { ... }
  for i = 1, select("#", ...) do
    parts[i] = text_of(parts[i])
  end
  engine.write(concat(parts, "\t"))
end

---Passes on what `pcall` returned, but for the errors that no script may swallow.
---@param ok boolean
---@param ... any
---@return boolean, any ...
local function caught(ok, ...)
  if ok then return true, ... end
  local reason = ...
  if type(reason) == "userdata" then reason = engine.message(reason) or reason end
  if type(reason) == "string" then
    if reason == "not enough memory" or reason == engine.out_of_memory then error(engine.out_of_memory, 0) end
    if find(reason, "stack overflow", 1, true) then error(reason, 0) end
    reason = match(reason, "^hotbrick:%d+: (.*)") or reason
  end
  return false, reason
end

function globals.pcall(...) return caught(pcall(...)) end

---@param handler function
---@param ok boolean
---@param ... any
---@return boolean, any ...
local function handled(handler, ok, ...)
  if ok then return true, ... end
  return false, select(2, caught(pcall(handler, ...)))
end

-- The handler runs after the error has unwound, because Lua would run it where the time limit cannot reach.
function globals.xpcall(work, handler, ...)
  if type(handler) ~= "function" then error("`xpcall` takes a function to handle the error", 0) end
  return handled(handler, caught(pcall(work, ...)))
end

function globals.load(source, _, _, env)
  if type(source) ~= "string" then error("`load` takes a string, not " .. engine.sort_of(source), 0) end
  if #source > 4 << 20 then error("this text is larger than the limit for a script, 4 MiB", 0) end
  return load(source, "=load", "t", env or engine.new_env())
end
