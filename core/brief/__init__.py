"""The parts of a case note: outcome, history, issues, holding, awards, authorities and legislation."""
