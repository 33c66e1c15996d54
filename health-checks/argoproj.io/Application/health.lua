-- For an app of apps. A child's own health is not enough: it reads Healthy between two waves, and when it cannot render.
local status = obj.status or {}

local function report(health, message, detail)
  if detail and detail ~= "" then message = message .. ": " .. detail end
  return { status = health, message = message }
end

local metadata, spec = obj.metadata or {}, obj.spec or {}
local health = status.health or {}
local sync = status.sync or {}
local operation = status.operationState or {}

-- A sync that waited for its own Application would never end.
for _, resource in ipairs(status.resources or {}) do
  if resource.group == "argoproj.io" and resource.kind == "Application"
    and resource.name == metadata.name and resource.namespace == metadata.namespace then
    return report("Healthy", "It manages itself, so it is not waited for")
  end
end

-- An Application has no observedGeneration, but it records the sources that it last compared.
local function sourcesOf(holder)
  return (holder.sources or {})[1] and holder.sources or { holder.source }
end
local compared = sourcesOf(sync.comparedTo or {})
for index, wanted in ipairs(sourcesOf(spec)) do
  for _, field in ipairs({ "repoURL", "path", "chart", "targetRevision" }) do
    if compared[1] and (wanted[field] or "") ~= ((compared[index] or {})[field] or "") then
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
  -- Drift may never end, so only the first sync is waited for: not even that, where it only adopts what runs already.
  local automated = (spec.syncPolicy or {}).automated
  if not operation.phase and automated and automated.enabled ~= false then
    return report("Progressing", "Waiting for its first sync")
  end
  if not operation.phase and health.status ~= "Healthy" then
    return report("Progressing", "Start its first sync; it has no automated sync policy")
  end
end
if health.status == "Healthy" then
  return report("Healthy", "Its resources are healthy")
end
if health.status == "Degraded" or health.status == "Suspended" then
  return report(health.status, "One of its resources is " .. health.status, health.message)
end
return report("Progressing", "Waiting for its resources", health.message)
