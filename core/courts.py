"""The abbreviations of courts, lists and law reports, as they are printed."""

HONG_KONG_COURTS = {
    "HKCFA": "Court of Final Appeal",
    "HKCA": "Court of Appeal",
    "HKCFI": "Court of First Instance",
    "HKDC": "District Court",
    "HKFC": "Family Court",
    "HKCT": "Competition Tribunal",
    "HKLdT": "Lands Tribunal",
    "HKLaT": "Labour Tribunal",
    "HKSCT": "Small Claims Tribunal",
    "HKMagC": "Magistrates' Courts",
    "HKCrC": "Coroner's Court",
    "HKOAT": "Obscene Articles Tribunal",
}
UK_COURTS = {
    "UKSC": "Supreme Court",
    "UKPC": "Privy Council",
    "UKHL": "House of Lords",
    "EWCA": "Court of Appeal",
    "EWHC": "High Court",
    "EWCOP": "Court of Protection",
    "EWFC": "Family Court",
    "EWCC": "County Court",
    "EWCR": "Crown Court",
    "UKUT": "Upper Tribunal",
    "UKFTT": "First-tier Tribunal",
    "EAT": "Employment Appeal Tribunal",
    "UKEAT": "Employment Appeal Tribunal",
    "UKIPTrib": "Investigatory Powers Tribunal",
    "CSIH": "Court of Session (Inner House)",
    "CSOH": "Court of Session (Outer House)",
    "HCJAC": "High Court of Justiciary",
    "NICA": "Court of Appeal in Northern Ireland",
    "NIQB": "High Court in Northern Ireland",
    "NIKB": "High Court in Northern Ireland",
    "NICh": "High Court in Northern Ireland",
}
AUSTRALIAN_COURTS = {
    "HCA": "High Court of Australia",
    "FCA": "Federal Court of Australia",
    "FCAFC": "Federal Court of Australia (Full Court)",
    "FCCA": "Federal Circuit Court of Australia",
    "FamCA": "Family Court of Australia",
    "FamCAFC": "Family Court of Australia (Full Court)",
    "AATA": "Administrative Appeals Tribunal",
    "NSWCA": "New South Wales Court of Appeal",
    "NSWCCA": "New South Wales Court of Criminal Appeal",
    "NSWSC": "Supreme Court of New South Wales",
    "NSWDC": "District Court of New South Wales",
    "NSWLC": "Local Court of New South Wales",
    "NSWLEC": "Land and Environment Court of New South Wales",
    "NSWCATAP": "New South Wales Civil and Administrative Tribunal (Appeal Panel)",
    "NSWCATAD": "New South Wales Civil and Administrative Tribunal",
    "VSCA": "Victorian Court of Appeal",
    "VSC": "Supreme Court of Victoria",
    "VCC": "County Court of Victoria",
    "QCA": "Queensland Court of Appeal",
    "QSC": "Supreme Court of Queensland",
    "QDC": "District Court of Queensland",
    "WASCA": "Western Australian Court of Appeal",
    "WASC": "Supreme Court of Western Australia",
    "WADC": "District Court of Western Australia",
    "SASCA": "South Australian Court of Appeal",
    "SASCFC": "Supreme Court of South Australia (Full Court)",
    "SASC": "Supreme Court of South Australia",
    "TASSC": "Supreme Court of Tasmania",
    "ACTCA": "Court of Appeal of the Australian Capital Territory",
    "ACTSC": "Supreme Court of the Australian Capital Territory",
    "NTSC": "Supreme Court of the Northern Territory",
}
SINGAPORE_COURTS = {
    "SGCA": "Court of Appeal",
    "SGHC": "High Court",
    "SGHCF": "High Court (Family Division)",
    "SGHCR": "High Court (Registrar)",
    "SGDC": "District Court",
    "SGMC": "Magistrates' Courts",
    "SGFC": "Family Court",
}
NEW_ZEALAND_COURTS = {
    "NZSC": "Supreme Court of New Zealand",
    "NZCA": "Court of Appeal of New Zealand",
    "NZHC": "High Court of New Zealand",
    "NZDC": "District Court of New Zealand",
    "NZEmpC": "Employment Court of New Zealand",
    "NZEnvC": "Environment Court of New Zealand",
}
_PROVINCES = {
    "AB": "Alberta",
    "BC": "British Columbia",
    "MB": "Manitoba",
    "NB": "New Brunswick",
    "NL": "Newfoundland and Labrador",
    "NS": "Nova Scotia",
    "ON": "Ontario",
    "PE": "Prince Edward Island",
    "QC": "Quebec",
    "SK": "Saskatchewan",
    "YK": "Yukon",
}
_PROVINCIAL_COURTS = {
    "CA": "Court of Appeal",
    "SC": "Supreme Court",
    "QB": "Court of Queen's Bench",
    "KB": "Court of King's Bench",
    "PC": "Provincial Court",
}
# Canada prints no brackets. Its Federal Court of Appeal shares "FCA" with Australia's Federal Court.
CANADIAN_COURTS = {
    f"{province}{court}": f"{court_name} of {province_name}"
    for province, province_name in _PROVINCES.items()
    for court, court_name in _PROVINCIAL_COURTS.items()
} | {
    "SCC": "Supreme Court of Canada",
    "FC": "Federal Court of Canada",
    "TCC": "Tax Court of Canada",
    "ONSC": "Ontario Superior Court of Justice",
    "ONCJ": "Ontario Court of Justice",
    "QCCS": "Superior Court of Quebec",
    "QCCQ": "Court of Quebec",
}
COURTS = HONG_KONG_COURTS | UK_COURTS | AUSTRALIAN_COURTS | SINGAPORE_COURTS | NEW_ZEALAND_COURTS | CANADIAN_COURTS

NEED_A_DIVISION = ("EWCA", "EWHC", "UKUT", "UKFTT")  # without one, a citation names no judgement
DIVISIONS = {
    "Civ": "Civil Division",
    "Crim": "Criminal Division",
    "QB": "Queen's Bench Division",
    "KB": "King's Bench Division",
    "Ch": "Chancery Division",
    "Fam": "Family Division",
    "Admin": "Administrative Court",
    "Admlty": "Admiralty Court",
    "Comm": "Commercial Court",
    "TCC": "Technology and Construction Court",
    "Pat": "Patents Court",
    "IPEC": "Intellectual Property Enterprise Court",
    "SCCO": "Senior Courts Costs Office",
    "Costs": "Senior Courts Costs Office",
    "Mercantile": "Mercantile Court",
    "AAC": "Administrative Appeals Chamber",
    "IAC": "Immigration and Asylum Chamber",
    "LC": "Lands Chamber",
    "TC": "Tax Chamber",
    "GRC": "General Regulatory Chamber",
    "A": "Appellate Division",
    "I": "International Commercial Court",
}

# The letters that open an action number, and the court that they belong to where they show it.
ACTION_PREFIXES = {
    prefix: court
    for court, prefixes in {
        "HKCFA": "FACV FACC FAMV FAMC FAMP",
        "HKCA": "CACV CACC CAAR CAMP CAQL CASJ CAAG",
        "HKCFI": "HCA HCAG HCAJ HCAL HCAP HCB HCCC HCCL HCCP HCCT HCCW HCIA HCIP HCLA HCMA HCMC HCMP HCPI HCSA HCSD",
        "HKDC": "DCCC DCCJ DCDT DCEC DCEO DCMP DCPI DCSA DCTC",
        "HKFC": "FCJA FCMC FCMP",
        "HKLdT": "LDBM LDCS LDLR LDPD LDRA",
        "HKLaT": "LBTC",
        "HKCT": "CTEA",
        "HKSCT": "SCTC",
        "": "NSD VID QUD WAD SAD ACD TAD NTD",
    }.items()
    for prefix in prefixes.split()
}

_REPORTS = """
    AC, App Cas, QB, QBD, KB, Ch, Ch D, Fam, P, Ex, Exch, HL, ER, WLR, All ER, All ER (Comm), All ER (D), All ER Rep,
    Lloyd's Rep, Ll L Rep, Ll Rep, Cr App R, Cr App R (S), Crim LR, BCLC, BCC, BLR, Con LR, ICR, IRLR, PIQR, RTR, FLR,
    FCR, FSR, RPC, STC, TC, P & CR, EGLR, HLR, LGR, LT, TLR, Bus LR, Med LR, PNLR, EMLR, EHRR, ECR, CMLR, SC, SC (HL),
    SLT, NI, IR, HKCFAR, HKLRD, HKLR, HKC, HKCLR, HKDCLR, HKPLR, HKEC, HKCU, HKLY, SLR, SLR(R), MLJ, CLR, ALR, ALJR,
    NSWLR, VR, Qd R, SASR, WAR, A Crim R, ACSR, IPR, NZLR, SCR, DLR, OR, CCC, WWR, FC, SCC,
    HKLRD (Yrbk), Costs LR, L & TR, Lloyd's LR, Lloyd's Rep IR, Lloyd's Rep Med, Fam LR, Imm AR, Aust Torts Reports
"""
REPORTS = tuple(series.strip() for series in _REPORTS.split(","))

_US_REPORTS = """
    U.S., S. Ct., L. Ed., L. Ed. 2d, F., F.2d, F.3d, F.4th, F. Supp., F. Supp. 2d, F. Supp. 3d, F. App'x, A.2d, A.3d,
    P.2d, P.3d, N.E.2d, N.E.3d, N.W.2d, S.E.2d, S.W.2d, S.W.3d, So. 2d, So. 3d, N.Y.2d, N.Y.3d, Cal. 3d, Cal. 4th
"""
US_REPORTS = tuple(series.strip() for series in _US_REPORTS.split(","))
