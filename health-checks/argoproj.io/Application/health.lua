-- For an app of apps. A child's own health is not enough: it reads Healthy between two waves, and when it cannot render.
local status = obj.status or {}

local function report(health, message, detail)
  if detail and detail ~= "" then message = message .. ": " .. detail end
  return { status = health, message = message }
end

local health = status.health or {}
local sync = status.sync or {}
local operation = status.operationState or {}

-- An Application has no observedGeneration, but it records the source that it last compared.
local wanted, compared = (obj.spec or {}).source, (sync.comparedTo or {}).source
if wanted and compared then
  for _, field in ipairs({ "repoURL", "path", "chart", "targetRevision" }) do
    if (wanted[field] or "") ~= (compared[field] or "") then
      return report("Progressing", "Waiting for Argo CD to see the latest spec")
    end
  end
end

if obj.operation or operation.phase == "Running" or operation.phase == "Terminating" then
  return report("Progressing", "Syncing", operation.message)
end
if sync.status ~= "Synced" and sync.status ~= "OutOfSync" then
  return report("Progressing", "Waiting for Argo CD to compare it", ((status.conditions or {})[1] or {}).message)
end
if sync.status == "OutOfSync" then
  if operation.phase == "Failed" or operation.phase == "Error" then
    return report("Degraded", "Its last sync failed", operation.message)
  end
  -- Drift after a good sync may never end, so only the first sync is waited for.
  if not operation.phase then
    return report("Progressing", "Waiting for its first sync; start one if it has no automated sync policy")
  end
end
if health.status == "Healthy" then
  return report("Healthy", "Its resources are healthy")
end
if health.status == "Degraded" or health.status == "Suspended" then
  return report(health.status, "One of its resources is " .. health.status, health.message)
end
return report("Progressing", "Waiting for its resources", health.message)
