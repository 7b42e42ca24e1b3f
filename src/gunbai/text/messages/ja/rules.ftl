# For describing rules.

sentence-separator = {""}
rule-exceptions = 例外は「{ $names }」を参照。
rule-hinted = { $summary }（{ $hint }）
rule-overridden = 「{ $names }」が優先するため、今は使われません。
rule-unused = ほかのルールの今の設定では、使われません。
rulebook-withheld = 味方が使わないものは、ルールブックに載せていません: { $names }
