-- Healthy means that OLM has created the ClusterServiceVersion. A Subscription does not show whether its operator runs.
local status = obj.status or {}

local function condition(name)
  for _, found in ipairs(status.conditions or {}) do
    if found.type == name then return found end
  end
  return {}
end

local function report(health, message, detail)
  if detail and detail ~= "" then message = message .. ": " .. detail end
  return { status = health, message = message }
end

for _, name in ipairs({ "InstallPlanFailed", "BundleUnpackFailed" }) do
  local failure = condition(name)
  if failure.status == "True" then
    return report("Degraded", "OLM could not install the operator", failure.message or name)
  end
end
if status.state == "UpgradeFailed" then
  return report("Degraded", "The upgrade failed; see the ClusterServiceVersion", status.currentCSV)
end

local resolution = condition("ResolutionFailed")
if resolution.status == "True" then
  -- While a catalog starts, OLM may not find a package that is there.
  if resolution.reason == "ConstraintsNotSatisfiable" and condition("CatalogSourcesUnhealthy").status ~= "True" then
    return report("Degraded", "Check the package and channel, and look for a leftover CSV", resolution.message)
  end
  return report("Progressing", "Waiting for a CatalogSource to answer", resolution.message)
end

local pending = condition("InstallPlanPending")
if pending.status == "True" and pending.reason == "RequiresApproval" then
  if status.installedCSV then
    return report("Healthy", "Installed, and an upgrade awaits approval", status.currentCSV)
  end
  return report("Suspended", "Approve the InstallPlan", (status.installPlanRef or {}).name)
end
if pending.status == "True" or condition("BundleUnpacking").status == "True" then
  return report("Progressing", "OLM is installing the operator", status.currentCSV)
end
if status.state == "AtLatestKnown" and status.installedCSV and status.installedCSV == status.currentCSV then
  return report("Healthy", "Installed", status.installedCSV)
end
return report("Progressing", "Waiting for OLM; if this lasts, check that the namespace has exactly one OperatorGroup")
