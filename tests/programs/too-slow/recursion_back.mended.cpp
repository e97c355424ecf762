// expect: time-limit int32-overflow too-slow --time-limit 0.3 | steps: 12:counts 17:counts
// fault: count
#include <string.h>
#include<iostream>
using namespace std;
int bx,by,mx,my;
long long memo[30][30];
bool judge(int x,int y){
    if(x==mx&&y==my) return false;
    if(abs(x-mx)==2&&abs(y-my)==1) return false;
    if(abs(x-mx)==1&&abs(y-my)==2) return false;
    return true;
}
long long f(int x,int y){
    if(!judge(x,y)) return 0;
    if(memo[x][y]!=-1) return memo[x][y];
    if(x==0&&y==0) return 1;
    else if(x==0) return f(x,y-1);
    else if(y==0) return f(x-1,y);
    else return memo[x][y]=f(x-1,y)+f(x,y-1);
}
int main(){
    cin>>bx>>by>>mx>>my;
    memset(memo,-1,sizeof(memo));
    cout<<f(bx,by);
}
