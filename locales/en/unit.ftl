### The unit on backtracking: four tours for a teacher to use or to start from

unit-lecture = Backtracking: a lecture
unit-lecture-1 = Place four queens so that no two share a row, a column or a diagonal. There are 1,820 ways to choose four cells, and we will look at very few of them.
unit-lecture-2 = Each row needs exactly one queen, so the search makes one choice for each row, from the top. It takes the first free cell.
unit-lecture-3 = A cell is attacked along a column or a diagonal. On this larger board, which cells of row 3 are attacked?
unit-lecture-4 = Back on 4×4. An attacked cell is rejected at once. Every board that would have grown from it is never built. This is pruning.
unit-lecture-5 = Two queens stand. What does the search do next?
unit-lecture-5-why = All four cells of row 3 are attacked. No choice in row 4 could mend that, so the search does not look there.
unit-lecture-6 = This is a dead end. The search goes back to its latest choice, and takes the next free cell there. This is backtracking.
unit-lecture-7 = Another dead end, in row 4. Which queen is the next to stand on another cell?
unit-lecture-7-why = One dead end can undo several choices. Each call returns when it has no cell left, until one of them has.
unit-lecture-8 = The corner has failed in every way, so even the first queen moves. The call stack remembers where each row had got to.
unit-lecture-9 = From the second column, each row has exactly one free cell, and the board fills. A search for one solution stops here.
unit-lecture-10 = The whole tree keeps 17 of the 61 nodes checked, against 1,820 boards. Its two solutions mirror each other.
unit-lecture-11 = Now 3×3, which has no solution. How many dead ends does the search meet before it knows that?
unit-lecture-11-why = A search that comes back from every branch has proved that there is no solution.
unit-lecture-12 = Why does this search build so few boards?
unit-lecture-12-a = It tries the likeliest cells first.
unit-lecture-12-b = It never builds on a queen that is attacked.
unit-lecture-12-c = It remembers every board that it has seen.
unit-lecture-12-d = It skips the mirror image of each board.
unit-lecture-12-why = One rejection removes a whole subtree. The search needs no memory beyond the queens on the board.

unit-practice = Backtracking: practice

unit-mend = Backtracking: mend the program
unit-mend-1 = This solver prints boards that are no solutions. Find the fault, and mend it.
unit-mend-1-why = Line 4 tests only one diagonal. With abs(col - c) == row - r it tests both.
unit-mend-2 = This solver misses solutions. Find the fault, and mend it.
unit-mend-2-why = The queen is never lifted. After line 15 it needs queens.pop(), which undoes line 14.

unit-worksheet = Backtracking by hand
unit-worksheet-7 = Every cell of row 3 is attacked. What does a backtracking search do?
unit-worksheet-7-a = It tries row 4 instead.
unit-worksheet-7-b = It starts again from an empty board.
unit-worksheet-7-c = It lifts the latest queen, and tries her next free cell.
unit-worksheet-7-d = It reports that there is no solution.
