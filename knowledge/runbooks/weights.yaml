# What each signal in search.py is worth, in log-odds. `keywords` is for when the encoder or Chroma is down.
#   first:       orders every passage.
#   first_odds:  whether a passage answers, before the reranker has read it.
#   order:       orders the passages that the reranker has read.
#   odds:        whether such a passage answers.
# A title that matches finds the document, but counts against an answer: naming a product is easy.
# Rounded from logistic regressions on labelled questions. benchmarks/runbook_weights.py fits those for `meaning`.
meaning:
  first:
    {keywords: 1.6, phrases: 3.0, title: 3.1, same_language: -0.9, cosine: 14.4, sentence: 11.2, words: 3.2,
     words_around: 1.8}
  first_odds:
    {bias: -8.6, title: -2.0, same_language: -0.4, cosine: 4.8, sentence: 5.8, sentences: 4.4, words_around: 3.3,
     words_here: 1.8, shelf_size: -0.7}
  order:
    {keywords: 2.2, phrases: 1.4, title: 3.1, cosine: 9.4, sentence: 8.0, words: 2.7, reranker_capped: 2.7,
     reranker_floored: 3.0}
  odds:
    {bias: -6.1, title: -3.5, cosine: 2.6, sentence: 4.1, sentences: 5.2, words_around: 3.2, words_here: 1.1,
     shelf_size: -1.0, reranker_floored: 3.4}
keywords:
  first: &keywords {bias: -4.5, keywords: 7, phrases: 4, title: 3, document_keywords: 1, shelf_size: -0.8}
  first_odds: *keywords
  order: {keywords: 3, phrases: 2, title: 3, reranker_capped: 6}
  odds: {bias: 0.7, keywords: 2, reranker: 5, shelf_size: -0.7}
