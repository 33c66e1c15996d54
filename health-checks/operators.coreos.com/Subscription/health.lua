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

local plan = condition("InstallPlanFailed")
if plan.status == "True" then
  return report("Degraded", "OLM could not install the operator", plan.message or plan.reason)
end
if status.state == "UpgradeFailed" then
  return report("Degraded", "The upgrade failed; see the ClusterServiceVersion", status.currentCSV)
end

-- OLM puts this on every Subscription of the namespace, and installs or upgrades none of them while it lasts.
local unpacking = condition("BundleUnpackFailed")
if unpacking.status == "True" then
  if unpacking.reason == "EnsureInstallPlanFailed" then
    return report("Progressing", "OLM could not write the InstallPlan, and will retry", unpacking.message)
  end
  return report("Degraded", "OLM could not unpack a bundle for this namespace", unpacking.message)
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
for _, name in ipairs({ "InstallPlanMissing", "CatalogSourcesUnhealthy" }) do
  local hint = condition(name)
  if hint.status == "True" then
    return report("Progressing", "Waiting for OLM, which reports " .. name, hint.message)
  end
end
return report("Progressing", "Waiting for OLM; if this lasts, check that the namespace has exactly one OperatorGroup")
