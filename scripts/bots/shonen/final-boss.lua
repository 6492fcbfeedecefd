-- Fights in three phases, each announced, and falls when the last is spent.
local phases = {
  [0] = "So you can scratch me. Good. I was getting bored.",
  [2] = "Few have seen my second form.",
  [4] = "Enough! Witness my TRUE power!",
}

local function last(me) return me.limit or 6 end

function escalate(me, fight)
  if me.escalated >= last(me) then return false, "Impossible... beaten by such as you?" end
  return true, phases[me.escalated]
end

function choose(me, fight)
  -- In the first phase it is too proud to defend against a single hurt.
  if fight.asking == "defense" and me.escalated == 0 and fight.hurts == 1 and last(me) > 0 then return "take" end
  if fight.asking ~= "move" or me.escalated < 4 then return end
  -- In the last it throws its biggest attack at whoever has escalated least.
  local weakest = fight.foes[1]
  for _, foe in ipairs(fight.foes) do
    if foe.escalations < weakest.escalations then weakest = foe end
  end
  local best
  for _, option in ipairs(fight.details) do
    if option.action == "attack" and option.target == weakest.name and (not best or option.dice > best.dice) then
      best = option
    end
  end
  return best
end
