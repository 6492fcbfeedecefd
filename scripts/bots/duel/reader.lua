-- Learns what you play after each card, and plays the answer to it.
local cards = { "FS", "HS", "DG", "TH", "BL" }
local answer = { FS = "BL", HS = "BL", DG = "BL", TH = "HS", BL = "TH" }
local overall, after, previous = {}, {}, "start"

function event(me, fight, e)
  if e.kind ~= "card" or e.actor == me.name then return end
  after[previous] = after[previous] or {}
  after[previous][e.move] = (after[previous][e.move] or 0) + 1
  overall[e.move] = (overall[e.move] or 0) + 1
  previous = e.move
end

-- What followed this card before counts three times as much as habit at large.
local function guess()
  local best, most = nil, -1
  for _, card in ipairs(cards) do
    local weight = 3 * ((after[previous] or {})[card] or 0) + (overall[card] or 0) + math.random()
    if weight > most then best, most = card, weight end
  end
  return best
end

function choose(me, fight)
  local expected = guess()
  if me.die >= fight.knockdown and me.die >= fight.foes[1].die then
    return expected == "BL" and "TH" or "FS" -- only an attack can win
  end
  return answer[expected]
end
