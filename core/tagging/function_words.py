"""The words that join a phrase, or that say nothing in one, each under the letter that stands for it in a shape."""

_WORDS = {
    "o": "of",
    "t": "to",
    "I": "for in on at from by against with under over into onto through during near",
    "C": "and or",
    "D": "the a an his her its their",
    "n": "no",
    "P": "up out off down behind aside",
    ".": """pursuant according notwithstanding regardless irrespective abreast inter alia thereof thereto therein
        thereon thereat""",
    "'": "'s ’s",
    # Titles, which mark the word beside them as a name.
    "H": "mr mrs ms miss madam mdm dr lord lady sir professor prof ltd pte pty plc llp inc co v j lj cj ja jc qc kc sc",
    # People known only by their part in the proceedings.
    "Y": """plaintiff plaintiffs defendant defendants claimant claimants appellant appellants respondent respondents
        applicant applicants petitioner petitioners accused counsel judge judges lordship lordships honour pursuer
        defender defenders parties prosecution deceased""",
    # Qualifiers that point to something outside the phrase.
    "q": """this that these those such said same other another any some each every all both either neither present
        instant aforesaid abovementioned above below following foregoing preceding former latter first second third
        fourth fifth last next various several certain particular relevant respective own learned whole entire only
        main many much more most less few further earlier later previous subsequent similar different mere very my our
        your two three current so-called key
        appropriate specific actual possible important remaining above-mentioned sole subject aforementioned
        resultant associated clear cm mm kg""",
    # Nouns that are empty by themselves.
    "z": """case cases matter matters fact facts issue issues question questions way ways time times view views basis
        respect regard relation purpose purposes circumstance circumstances paragraph paragraphs para paras page pages
        submission submissions argument arguments contention contentions reason reasons point points thing things part
        parts kind kinds sort type types number context light accordance behalf favour event course result example
        instance sense extent end day days week weeks month months year years date dates today conclusion
        conclusions opinion position situation aspect aspects section sections subsection ss reference virtue addition
        place hand side face outset rest lot lots sum sums total figure figures item items head heads person persons
        people one ones something anything nothing approach stage moment details detail copy copies passage passages
        proposition support answer response connection meantime effect morning afternoon evening pm am cent percent
        exhibit bundle footnote allegation allegations assertion assertions outcome degree means problem doubt
        lieu spite""",
    # Nouns that need a qualifier.
    "y": """court courts hearing evidence witness witnesses statement statements note notes law act acts order orders
        provision provisions clause clauses document documents amount period element elements principle principles
        test rule rules nature form use word words term terms finding findings factor factors decision decisions""",
}
LETTERS = {word: letter for letter, listed in _WORDS.items() for word in listed.split()}
