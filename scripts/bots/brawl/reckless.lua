-- Hero: throws everything into the attack, and runs into a Rage on purpose.
local function most(fight, worth)
  local best, top = nil, 0
  for _, option in ipairs(fight.details) do
    local value = worth(option) or 0
    if value > top then best, top = option, value end
  end
  return best
end

function choose(me, fight)
  if fight.asking == "action" then
    local hp = {}
    for _, goon in ipairs(fight.foes) do hp[goon.name] = goon.hp + (goon.armor or 0) end
    return most(fight, function(o)
      if o.action == "combo" then return 1000 + o.fells end
      if o.action == "grab" and not me.weapon then return 500 end
      -- The toughest goon that the dice should just fell, with every item to hand.
      if o.action == "hit" and hp[o.target] and o.mean >= hp[o.target] - 1 then
        return 100 + hp[o.target] - 3 * o.cost + 2 * #o.targets
      end
    end)
  end
  if fight.asking == "boost" then
    if fight.hit.short > 0 and me.clarity > 0 then return "boost 1d4" end
    return most(fight, function(o) return o.action == "kick" and o.fells > 1 and o.fells end)
  end
  if fight.asking == "block" and fight.incoming.damage < me.hp then return "take" end
end
