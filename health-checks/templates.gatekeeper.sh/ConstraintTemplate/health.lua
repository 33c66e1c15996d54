local status = obj.status or {}
local generation = (obj.metadata or {}).generation or 0

local function report(health, message, detail)
  if detail and detail ~= "" then message = message .. ": " .. detail end
  return { status = health, message = message }
end

-- Each Gatekeeper pod reports for itself. An entry can outlive its pod, so one that is current is enough.
local pods = status.byPod or {}
local current = #pods == 0
for _, pod in ipairs(pods) do
  if (pod.observedGeneration or generation) >= generation then
    current = true
    local failure = (pod.errors or {})[1]
    if failure then
      return report("Degraded", "Gatekeeper refuses the template", failure.message)
    end
  end
end
if not current then
  return report("Progressing", "Waiting for Gatekeeper to see the latest spec")
end
if status.created == true then
  return report("Healthy", "The constraint's CRD is created")
end
return report("Progressing", "Waiting for Gatekeeper to create the constraint's CRD")
