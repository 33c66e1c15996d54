// Azure's public regions, from Microsoft's "List of Azure regions" as of July 2026.
const WITHOUT_ZONES = `australiacentral australiacentral2 australiasoutheast brazilsoutheast canadaeast francesouth
  germanynorth koreasouth northcentralus norwaywest southafricawest southindia switzerlandwest uaecentral ukwest
  westcentralus westindia westus`;
const WITH_ZONES = `australiaeast austriaeast belgiumcentral brazilsouth canadacentral centralindia centralus
  chilecentral denmarkeast eastasia eastus eastus2 francecentral germanywestcentral indiasouthcentral indonesiacentral
  israelcentral italynorth japaneast japanwest koreacentral malaysiawest mexicocentral newzealandnorth northeurope
  norwayeast polandcentral qatarcentral southafricanorth southcentralus southeastasia spaincentral swedencentral
  switzerlandnorth uaenorth uksouth westeurope westus2 westus3`;

export function knownRegions(): { zoned: string[]; zoneless: string[] } {
  return { zoned: WITH_ZONES.split(/\s+/), zoneless: WITHOUT_ZONES.split(/\s+/) };
}

/** Azure takes "West US" for `westus`. */
export function regionCode(location: string): string {
  return location.toLowerCase().replace(/\s/g, '');
}

/** The government and China clouds have regions of their own, which are not listed here. */
export function isSovereign(region: string): boolean {
  return /^(?:usgov|usdod|china)/.test(region);
}
