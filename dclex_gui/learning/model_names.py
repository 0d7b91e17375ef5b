"""The models, by the names that the command line takes and that runs store."""

SVM_MODELS = ("svm", "m1", "m2", "m3", "m4")
PAPER_MODELS = ("svm", "m0", "m1", "m2", "m3", "m4")
"""Huang et al.'s."""
MODELS = ("fast", "encoder", *PAPER_MODELS)
"""Those that re-estimate and classify."""
EXPERIMENT_MODELS = (*MODELS, "maxent")
