-- Hero: plays as the expert does, but when badly hurt tries each action on copies of the fight to find a safer one.
fallback = "expert"
local TRIES, MOST_OPTIONS = 12, 10
local looksLeft
-- Looking ahead is paid for from one budget for all the heroes, and costs more in a crowd.
function start(me, fight) looksLeft = 600 / #fight.fighters / (1 + #fight.allies) end

-- How often the hero still stands after a move, and the boosts, strikes and blocks that follow it.
local function survival(fight, move)
  local stood = 0
  looksLeft = looksLeft - 1
  for _ = 1, TRIES do
    local copy = fight:after(move) -- with new dice every time
    while not copy.over and copy.asking ~= "action" do copy = copy:after(copy.expert) end
    if not copy.me.out then stood = stood + 1 end
  end
  return stood / TRIES
end

function choose(me, fight)
  if fight.asking ~= "action" or me.hp * 2 > me.max_hp or looksLeft <= 0 then return end
  local best, safest = nil, survival(fight, fight.expert) + 0.25 -- few tries are noisy, so another must be clearly safer
  for i = 1, math.min(#fight.options, MOST_OPTIONS) do
    if safest >= 1 or looksLeft <= 0 then break end
    local chance = survival(fight, fight.options[i])
    if chance > safest then best, safest = fight.options[i], chance end
  end
  return best, best and "I have seen how that ends."
end
