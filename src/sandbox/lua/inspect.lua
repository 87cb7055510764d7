-- Formats values as readable text for the console and the inspector.
local engine, helpers = ...
local format, gsub, rep, sub, find = string.format, string.gsub, string.rep, string.sub, string.find
local concat = table.concat

local MOST_ENTRIES, WIDTH = 30, 72

---@param value any
---@param depth integer how many more levels of nested tables to show
---@param indent integer? the current indentation, or nil to keep the text on one line
---@return string
local function show(value, depth, indent)
  local kind = type(value)
  if kind == "string" then return (gsub(format("%q", sub(value, 1, 200)), "\\\n", "\\n")) end
  if math.type(value) == "float" then return format("%.6g", value) end
  if kind == "function" then return "function" end
  if kind ~= "table" then return tostring(value) end
  if depth == 0 then return next(value) == nil and "{}" or "{...}" end
  local keys, parts = engine.ordered_keys(value), {}
  for at = 1, math.min(#keys, MOST_ENTRIES) do
    local key = keys[at]
    local is_name = type(key) == "string" and #key < 60 and find(key, "^[%a_][%w_]*$")
    local name = key == at and "" or (is_name and key or "[" .. show(key, 0) .. "]") .. " = "
    parts[at] = name .. show(rawget(value, key), depth - 1, indent and indent + 2)
  end
  if #keys > MOST_ENTRIES then parts[#parts + 1] = format("... %d more", #keys - MOST_ENTRIES) end
  local line = #parts == 0 and "{}" or "{ " .. concat(parts, ", ") .. " }"
  if not indent or #line + indent <= WIDTH then return line end
  local margin = "\n" .. rep(" ", indent)
  return "{" .. margin .. "  " .. concat(parts, "," .. margin .. "  ") .. margin .. "}"
end

---@param fields any[] each name followed by its value
---@param between string?
---@return string
function helpers.field_lines(fields, between)
  local lines = {}
  for at = 1, #fields, 2 do
    lines[#lines + 1] = fields[at] .. " = " .. show(fields[at + 1], 2)
  end
  return concat(lines, between or "\n")
end

local MOST_COMPARED = 20000

---Returns two texts: a fingerprint that changes whenever the first 20,000 parts of the value do, and a short form to
---display.
---@param value any
---@return string, string
function helpers.reading(value)
  local queue, seen, parts = { type(value) == "userdata" and engine.fields(value) or value }, {}, {}
  for at = 1, MOST_COMPARED do
    local item = queue[at]
    if item == nil then break end
    if type(item) == "table" and not seen[item] then
      local keys = engine.ordered_keys(item)
      seen[item], parts[at] = true, "{" .. #keys
      for index = 1, math.min(#keys, MOST_COMPARED - #queue) do
        table.move({ keys[index], rawget(item, keys[index]) }, 1, 2, #queue + 1, queue)
      end
    else
      parts[at] = (type(item) == "number" or type(item) == "string") and format("%q", item) or show(item, 0)
    end
  end
  return value == nil and "nil" or concat(parts, ","), show(value, 3)
end

function helpers.inspect(...)
  local parts = { ... }
  for at = 1, select("#", ...) do
    local fields = type(parts[at]) == "userdata" and engine.fields(parts[at])
    parts[at] = fields and tostring(parts[at]) .. " { " .. helpers.field_lines(fields, ", ") .. " }"
      or show(parts[at], 3, 0)
  end
  return concat(parts, "  ")
end

local MOST_LOCALS, DEEPEST_FRAME = 12, 20

---Returns the level of the innermost function of a pack's file, as the caller counts levels.
---@param is_wanted fun(frame: table): boolean
---@return integer?
local function find_frame(is_wanted)
  for level = 3, DEEPEST_FRAME do
    local frame = debug.getinfo(level, "S")
    if not frame then return nil end
    local chunk = frame.short_src
    local is_own = find(chunk, "^levels/") or find(chunk, "^scripts/") or find(chunk, "^tests/")
      or find(chunk, "^file ")
    if is_own and is_wanted(frame) then return level - 1 end
  end
  return nil
end

---Returns the names of a function's locals in order, and their values by name.
---@param is_wanted fun(frame: table): boolean
---@return string[], table<string, any>
local function locals_of(is_wanted)
  local level, names, values, seen = find_frame(is_wanted), {}, {}, {}
  for index = 1, level and 255 or 0 do
    local name, value = debug.getlocal(level --[[@as integer]], index)
    if not name then break end
    if find(name, "^[%a_]") and name ~= "_" then
      names[#names + 1], values[name], seen[name] = not seen[name] and name or nil, value, true
    end
  end
  return names, values
end

---Describes the innermost locals of the function that has just failed. Lua's build adds this to each traceback.
---@return string?
function helpers.traceback_notes()
  local names, values = locals_of(function() return true end)
  local lines = {}
  for at = math.max(#names - MOST_LOCALS + 1, 1), #names do
    lines[#lines + 1] = names[at] .. " = " .. show(values[names[at]], 1)
  end
  return #lines > 0 and "\nlocals:\n" .. concat(lines, "\n") or nil
end

---Returns the top-level locals of the file that is running. Those that no function uses are gone once it has run.
---@return table<string, any>
function helpers.top_level_locals()
  local _, values = locals_of(function(frame) return frame.what == "main" end)
  return values
end
