# What each signal in search.py is worth, in log-odds. `keywords` is for when the encoder or Chroma is down.
#   first:       orders every passage.
#   first_odds:  whether a passage answers, before the reranker has read it.
#   order:       orders the passages that the reranker has read.
#   odds:        whether such a passage answers.
# A title that matches finds the document, but counts against an answer: naming a product is easy.
# Rounded from logistic regressions on labelled questions. benchmarks/runbook_weights.py fits those for `meaning`.
meaning:
  first:
    {keywords: -0.1, phrases: 0.7, title: 3.9, document_among_many: 2.1, cosine: 14.3, sentence: 12.0, words: 3.6,
     same_language: -0.6, words_around: 1.7}
  first_odds:
    {bias: -8.7, title: -2.8, same_language: -0.3, cosine: 5.1, sentence: 6.4, sentences: 3.6, words_around: 3.5,
     words_here: 1.6, shelf_size: -0.7}
  order:
    {keywords: 1.5, phrases: 1.5, title: 3.2, document_among_many: 0.8, cosine: 10.2, sentence: 8.6, words: 2.9,
     reranker_capped: 2.4, reranker_floored: 3.4}
  odds:
    {bias: -6.4, title: -4.1, cosine: 3.1, sentence: 4.3, sentences: 4.8, words_around: 3.5, words_here: 1.0,
     shelf_size: -1.0, reranker_floored: 3.3}
keywords:
  first: &keywords {bias: -4.5, keywords: 7, phrases: 4, title: 3, document_keywords: 1, shelf_size: -0.8}
  first_odds: *keywords
  order: {keywords: 3, phrases: 2, title: 3, reranker_capped: 6}
  odds: {bias: 0.7, keywords: 2, reranker: 5, shelf_size: -0.7}
