format: 1
words: 20000

items:
  the_year: { title: The five chapters, status: done, chapter: chapters }
  free_time: { title: Free time, status: done, chapter: free-time }
  endings: { title: The endings, status: done, chapter: endings }
  luna_dates: { title: Luna's five dates, status: done, chapter: romance/luna-dates }
  other_dates:
    title: Five dates for each of the others
    status: draft
    chapter: romance/other-dates
    words: 6000
  jealousy: { title: Confessions and jealousy for the others, words: 2000, after: [other_dates] }

pacing:
  distinct_puzzles: true
  puzzles_in_a_row: 3
  rotate_puzzles: true
  chapter: chapter
  droughts: { new_puzzle_type: 5, character_scene: 2, top_grade: 3, comic_relief: 2 }
  beats:
    comic_relief: [room_nine, three_hundred_pounds, the_vote, in_open_meeting]
