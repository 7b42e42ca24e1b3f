# For describing rules.

sentence-separator = {" "}
rule-exceptions = For exceptions, see: { $names }.
rule-hinted = { $summary } ({ $hint })
rule-overridden = Not in force, since "{ $names }" overrides it.
rule-unused = Has no effect as the rules now stand.
rulebook-withheld = Left out of the rulebook, since the party doesn't have them: { $names }
