-- For wrk: posts each order in a file, where a line "PATH TOKEN SIZE" comes before SIZE bytes. After
-- the last it starts again, or with "once" asks for a page that is not there, which shows in wrk's
-- summary.
local requests = {}
local sent = 0
local once = false

function init(arguments)
  once = arguments[2] == "once"
  local file = assert(io.open(arguments[1], "rb"))
  for line in file:lines() do
    local path, token, size = line:match("^(%S+) (%S+) (%d+)$")
    local body = file:read(tonumber(size))
    requests[#requests + 1] = wrk.format("POST", path, { Authorization = "Bearer " .. token }, body)
  end
end

function request()
  sent = sent + 1
  if once and sent > #requests then return wrk.format("GET", "/no-orders-left") end
  return requests[(sent - 1) % #requests + 1]
end
