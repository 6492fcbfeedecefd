-- Studies you through a whole series, and answers the card that you are most likely to play.
local answers = { FS = "BL", HS = "FS", DG = "HS", TH = "HS", BL = "TH" }

-- me.memory[last][card] counts your cards by the one before. It lasts from fight to fight.
local last = "opening"

function event(me, fight, e)
  if e.kind ~= "card" or e.actor == me.name then return end
  local counts = me.memory[last] or {}
  counts[e.move] = (counts[e.move] or 0) + 1
  me.memory[last] = counts
  last = e.move
end

-- Until it has seen a habit, it plays the solved strategy.
fallback = "expert"

local function wanted(me, fight)
  local likeliest, most, total = nil, 0, 0
  for card, count in pairs(me.memory[last] or {}) do
    total = total + count
    if count > most then likeliest, most = card, count end
  end
  if most < 2 or most < 0.7 * total then return end
  if fight.round == 1 then say("I know how you like to begin.") end
  return answers[likeliest]
end

-- A card that it cannot play now leaves the choice to the fallback.
function choose(me, fight)
  local card = wanted(me, fight)
  for _, option in ipairs(fight.options) do
    if option == card then return card end
  end
end
