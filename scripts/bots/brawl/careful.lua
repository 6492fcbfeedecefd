-- Hero: hits hard enough to be safe, blocks what hurts, and stays out of a Rage.
local function first(fight, wanted)
  for _, option in ipairs(fight.details) do
    if wanted(option) then return option end
  end
end

local function act(me, fight)
  local free = first(fight, function(o) return o.action == "grab" and not me.weapon or o.action == "combo" and o.fells > 0 end)
  if free then return free end
  if me.hp * 2 <= me.max_hp then -- a container may hold a turkey
    local smash = first(fight, function(o) return o.action == "hit" and o.dice == 1 and (o.target:find("^Crate") or o.target:find("^Trashcan")) end)
    if smash then return smash end
  end
  -- The default picks the best target for each die, and uses weapons and the bike.
end

function choose(me, fight)
  if fight.asking == "action" then return act(me, fight) end
  if fight.asking == "boost" and fight.hit.short > 0 then
    -- A boost that fells the goon saves its strike, which would cost more to block.
    local dice = math.ceil(fight.hit.short / 2.5)
    return dice < me.clarity and "boost 1d4" or nil
  end
  if fight.asking == "block" then
    local damage = fight.incoming.damage
    if damage >= me.hp then return end -- the default spends whatever it takes
    if damage < 2 then return "take" end
    return first(fight, function(o) return o.action == "block" and o.dice == 1 and not o.rage and (not o.weapon or damage >= 4) end) or "take"
  end
end
